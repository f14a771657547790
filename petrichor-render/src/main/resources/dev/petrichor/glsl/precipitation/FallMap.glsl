// How hard it rains and snows around the viewer, from FallMap.
#import "dev/petrichor/glsl/shelter/Shelter.glsl"

// corner: the X and Z of its first texel. Returns the intensities of rain and snow.
vec2 petrichor_fallAt(sampler2D atlas, vec2 corner, float texelsPerUnit, vec3 point) {
    vec2 texel = vec2(PETRICHOR_FALL_MAP.xy) + clamp((point.xz - corner) * texelsPerUnit, 0.0, float(PETRICHOR_FALL_MAP.z - 1)) + 0.5;
    vec2 root = textureLod(atlas, texel / PETRICHOR_ATLAS_SIZE, 0.0).xy;
    return root * root;
}
