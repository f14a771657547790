#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Bolt.glsl"

in vec3 capsule;
in float brightness;
out vec4 fragColor;

// A white channel in a violet halo. Tuned by eye.
void main() {
    float away = length(vec2(capsule.x, capsule.y - clamp(capsule.y, 0.0, capsule.z)));
    float halo = petrichorBolt_halo * 0.22 / (1.0 + 0.9 * away) * (1.0 - smoothstep(4.0, 14.0, away));
    vec3 light = vec3(0.9, 0.9, 1.0) * exp(-1.2 * away * away) + vec3(0.55, 0.55, 1.0) * halo;
    fragColor = vec4(light * brightness * petrichorBolt_brightness, 0.0);
}
