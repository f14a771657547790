// The skyline by bearing and range.
#import "Petrichor/Water/Pass.glsllib"
#import "dev/petrichor/glsl/Horizon.glsl"

uniform vec4 m_Pass[1];
#define STEPS int(m_Pass[0].x)

varying vec2 share;

void main() {
    vec2 texel = share * PETRICHOR_HORIZON_REGION.zw;
    gl_FragColor = vec4(petrichor_findHorizon(m_Atlas, petrichor_frameShelter(), petrichor_targets(), texel, STEPS), 1.0);
}
