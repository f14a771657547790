#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/glsl/Droplet.glsl"

uniform highp sampler2D m_State;

attribute vec3 inPosition; // the quad's corner, and the mark's number

varying vec4 mark;
varying vec2 corner;

void main() {
    int number = int(inPosition.z);
    mark = texelFetch(m_State, ivec2(number & 63, number >> 6), 0);
    corner = inPosition.xy;
    vec2 place = petrichor_markCorner(mark, corner);
    // The sheet lies on its side in the target.
    gl_Position = mark.z == 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(place.y - 1.0, 2.0 * place.x - 1.0, 0.0, 1.0);
}
