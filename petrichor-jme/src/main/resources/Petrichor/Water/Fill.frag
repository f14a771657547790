#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform vec4 m_Pass[1];

void main() {
    gl_FragColor = m_Pass[0];
}
