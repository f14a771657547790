// What each mirrored ray meets.
#import "Petrichor/Water/MirrorRay.glsllib"

uniform vec4 m_Pass[1];
#define STRIDES int(m_Pass[0].x)

varying vec2 share;

void main() {
    MirrorRay ray = mirrorRay(share);
    gl_FragColor = petrichor_findHorizon(m_Atlas, inSkyline(ray.start), ray.ahead, ray.slope, STRIDES);
}
