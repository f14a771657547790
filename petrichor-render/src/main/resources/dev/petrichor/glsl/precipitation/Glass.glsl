// Where the game has blended surfaces, particles are drawn twice: those behind the nearest before them, and the others after.
#import "dev/petrichor/glsl/common/Frame.glsl"

uniform sampler2D g_PetrichorGlassDepth;

// 1 if this fragment belongs to the draw in hand.
float petrichor_isOnThisSideOfGlass() {
    float kept = 1.0;
    // A loop, because a software renderer runs both sides of a branch but skips a loop of no turns.
    for (int turn = 0; turn < int(abs(petrichorFrame_sideOfGlass)); turn++) {
        vec2 screen = (gl_FragCoord.xy - petrichorCamera_viewport.xy) / petrichorCamera_viewport.zw;
        float glass = textureLod(g_PetrichorGlassDepth, screen, 0.0).r;
        kept = (glass < 1.0 && gl_FragCoord.z < glass) == (petrichorFrame_sideOfGlass > 0.0) ? 1.0 : 0.0;
    }
    return kept;
}
