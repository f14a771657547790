// One step of the waves.
#import "Petrichor/Water/Pass.glsllib"
#import "dev/petrichor/glsl/Waves.glsl"

uniform sampler2D m_State;
uniform vec4 m_Pass[18];
#define VIEWER m_Pass[0].xy
#define TURN m_Pass[0].z
#define RAIN m_Pass[0].w
#define TOUCHES int(m_Pass[1].x)

void main() {
    vec2 cell = floor(gl_FragCoord.xy);
    vec2 fromViewer = petrichor_waveCellFromViewer(cell, VIEWER);
    float pushed = petrichor_heavyDrops(cell, TURN, RAIN);
    for (int i = 0; i < TOUCHES; i++) {
        pushed += petrichor_waveTouch(fromViewer, m_Pass[2 + i]);
    }
    gl_FragColor = petrichor_stepWaves(m_State, ivec2(cell), fromViewer, pushed);
}
