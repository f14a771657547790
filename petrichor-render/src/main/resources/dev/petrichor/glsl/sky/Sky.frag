#import "dev/petrichor/glsl/sky/SkyDome.glsl"
#import "dev/petrichor/glsl/generated/Camera.glsl"

in vec3 ray;
out vec4 fragColor;

void main() {
    vec3 direction = normalize(ray);
    float pixel = max(length(dFdy(direction)), 1e-5);
    vec3 sky = max(petrichor_skyDome(direction, pixel, STEPS), 0.0);
    // Half a step of an sRGB byte each way, or so slow a gradient would show its steps.
    sky += (petrichor_dither(gl_FragCoord.xy - petrichorCamera_viewport.xy) - 0.5) * 1.8 / 255.0 * sqrt(sky);
    fragColor = vec4(max(sky, 0.0), 1.0);
}
