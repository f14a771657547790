// One step of the waves.
#import "dev/petrichor/glsl/water/Waves.glsl"
#import "dev/petrichor/glsl/generated/WaveStep.glsl"

uniform sampler2D g_State;
out vec4 fragColor;

void main() {
    vec2 cell = floor(gl_FragCoord.xy);
    vec2 fromViewer = petrichor_waveCellFromViewer(cell, petrichorWaveStep_viewer);
    float pushed = petrichor_heavyDrops(cell, petrichorWaveStep_turn, petrichorWaveStep_heavyDrops);
    for (int i = 0; i < int(petrichorWaveStep_touches); i++) {
        pushed += petrichor_waveTouch(fromViewer, petrichorWaveStep_touch(i));
    }
    fragColor = petrichor_stepWaves(g_State, ivec2(cell), fromViewer, pushed);
}
