#import "Common/ShaderLib/GLSLCompat.glsllib"

varying vec3 answer;

void main() {
    gl_FragColor = vec4(answer, 1.0);
}
