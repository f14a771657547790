// Red is how far the snow is pressed, green how far it is pushed up, and blue the print's height.
// Of several prints the greatest counts.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/water/WaterTarget.glsl"

in vec3 capsule;
in vec2 place;
in float press;
flat in float height;

out vec4 fragColor;

void main() {
    vec2 metres = (place - petrichorWater_anchor) / petrichorFrame_unitsPerMetre + petrichorWater_anchorPattern;
    // Snow breaks in lumps.
    vec3 lumps = petrichor_patches(mat2(12.0, 9.0, -9.0, 12.0) * metres);
    float away = length(vec2(capsule.x, capsule.y - clamp(capsule.y, 0.0, capsule.z))) + 0.4 * (lumps.x - 0.5);
    float rim = petrichor_ramp(0.7, 1.3, away) * petrichor_ramp(2.0, 1.3, away) * (0.4 + 0.6 * lumps.y);
    fragColor = press * vec4(petrichor_ramp(1.25, 0.6, away) * (0.88 + 0.12 * lumps.z), rim, 0.0, 0.0);
    fragColor.b = petrichor_packTrackHeight(height);
}
