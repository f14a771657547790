// One level of the ground: rain rings, simulated waves and hollows.
#import "Petrichor/Water/Pass.glsllib"
#import "dev/petrichor/glsl/Ripples.glsl"
#import "dev/petrichor/glsl/Waves.glsl"

uniform sampler2D m_Sheet;
uniform sampler2D m_Survey;
uniform sampler2D m_State;
uniform vec4 m_Pass[3];
// All places are pattern coordinates.
#define CENTRE m_Pass[0].xy
#define EXTENT m_Pass[0].z
#define TEXEL m_Pass[0].w
#define VIEWER m_Pass[1].xy
#define MOST_LAYERS m_Pass[1].z
#define HAS_WAVES (m_Pass[1].w > 0.0)
// The first texel of the hollows, and texels to the metre.
#define HOLLOWS m_Pass[2].xyz

varying vec2 share;

void main() {
    PetrichorConditions now = petrichor_conditions();
    vec2 metres = CENTRE + (share - 0.5) * EXTENT;
    // The corners are never read.
    float layers = length(share - 0.5) < 0.51 ? MOST_LAYERS : 0.0;
    vec3 rings = petrichor_ripples(m_Sheet, metres, now.clock, now.rain, layers, TEXEL);
    rings.xy += petrichor_chop(metres, now.clock, now.rain * min(layers, 1.0));
    if (HAS_WAVES) {
        rings.xy += petrichor_waveTilt(m_State, metres, VIEWER);
    }
    vec2 hollow = textureLod(m_Survey, ((metres - HOLLOWS.xy) * HOLLOWS.z + 0.5) / vec2(textureSize(m_Survey, 0)), 0.0).rr;
    // Hollows fade by distance from the viewer, so that moving their window changes nothing.
    hollow = petrichor_unpackTilt(hollow) * (1.0 - smoothstep(36.0, 50.0, distance(metres, VIEWER)));
    gl_FragColor = vec4(petrichor_packTilt(rings.xy), rings.z, petrichor_packTilt(hollow).x);
}
