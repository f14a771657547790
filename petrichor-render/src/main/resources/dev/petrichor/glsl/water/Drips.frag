#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/precipitation/Raindrop.glsl"
#import "dev/petrichor/glsl/precipitation/Splash.glsl"

in vec4 light;
in vec2 corner;
in vec3 splash;
out vec4 fragColor;

void main() {
    // Multisampling evaluates a pixel's centre even where that lies outside the quad.
    vec2 inside = clamp(corner, vec2(-1.0, 0.0), vec2(1.0));
    float shape = splash.x < 0.0 ? petrichor_streakShape(inside) : petrichor_splashShape(inside, splash.x, splash.y, splash.z);
    fragColor = vec4(max(light.rgb, 0.0), 1.0) * clamp(light.a, 0.0, 1.0) * shape;
}
