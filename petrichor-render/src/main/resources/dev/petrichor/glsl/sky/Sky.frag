#import "dev/petrichor/glsl/sky/SkyDome.glsl"

in vec3 ray;
out vec4 fragColor;

void main() {
    vec3 direction = normalize(ray);
    float pixel = max(length(dFdy(direction)), 1e-5);
    fragColor = vec4(petrichor_skyDome(direction, pixel, STEPS), 1.0);
}
