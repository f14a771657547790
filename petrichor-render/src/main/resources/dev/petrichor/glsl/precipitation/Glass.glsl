// Where the game has blended surfaces, each particle is in one of two draws: before them, or, if it is in front, after.
#import "dev/petrichor/glsl/precipitation/Projection.glsl"

uniform sampler2D g_PetrichorGlassDepth;

// Whether a particle that lies between two points belongs to the draw in hand. All of its corners must give the same two.
bool isOnThisSideOfGlass(vec3 head, vec3 tail) {
    if (petrichorFrame_sideOfGlass == 0.0) {
        return true;
    }
    bool before = false;
    bool behind = false;
    vec4 from = toClip(head);
    vec4 to = toClip(tail);
    for (int i = 0; i < 3; i++) {
        vec4 clip = mix(from, to, 0.5 * float(i));
        vec3 screen = 0.5 + 0.5 * clip.xyz / max(clip.w, 1e-9);
        float glass = textureLod(g_PetrichorGlassDepth, screen.xy, 0.0).r;
        before = before || (glass < 1.0 && screen.z < glass);
        behind = behind || (glass < 1.0 && screen.z >= glass);
    }
    return (before && !behind) == (petrichorFrame_sideOfGlass > 0.0);
}
