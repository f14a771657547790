// One level of the ground: rain rings, simulated waves and hollows.
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/water/Ripples.glsl"
#import "dev/petrichor/glsl/water/Waves.glsl"
#import "dev/petrichor/glsl/generated/Ground.glsl"

uniform sampler2D g_Sheet;
uniform sampler2D g_Hollows;
uniform sampler2D g_Waves;

in vec2 share;
out vec4 fragColor;

void main() {
    vec2 metres = petrichorGround_centre + (share - 0.5) * petrichorGround_extent;
    vec3 rings = vec3(0.0);
    // The corners are never read.
    if (length(share - 0.5) < 0.51 && petrichorGround_layers * petrichorWater_rain > 0.0) {
        rings = petrichor_ripples(g_Sheet, metres, petrichorWater_clock, petrichorWater_rain, petrichorGround_layers, petrichorGround_texel);
        rings.xy += petrichor_chop(metres, petrichorWater_clock, petrichorWater_rain);
    }
    if (petrichorGround_hasWaves > 0.0) {
        rings.xy += petrichor_waveTilt(g_Waves, metres, petrichorGround_viewer);
    }
    vec2 texel = (metres - petrichorGround_hollowsCorner) * petrichorGround_hollowsPerMetre + 0.5;
    vec2 hollow = textureLod(g_Hollows, texel / vec2(textureSize(g_Hollows, 0)), 0.0).rr;
    // Hollows fade by distance from the viewer, so that moving their window changes nothing.
    hollow = petrichor_unpackTilt(hollow) * (1.0 - smoothstep(36.0, 50.0, distance(metres, petrichorGround_viewer)));
    fragColor = vec4(petrichor_packTilt(rings.xy), rings.z, petrichor_packTilt(hollow).x);
}
