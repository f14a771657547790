#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/water/Droplet.glsl"
#import "dev/petrichor/glsl/generated/DropletSheet.glsl"

uniform sampler2D g_Marks;

in vec3 inPosition; // the quad's corner, and the mark's number

out vec4 mark;
out vec2 corner;

void main() {
    int number = int(inPosition.z);
    mark = texelFetch(g_Marks, ivec2(number % PETRICHOR_MARKS_SIDE, number / PETRICHOR_MARKS_SIDE), 0);
    corner = inPosition.xy;
    vec2 place = petrichor_markCorner(mark, corner);
    // The sheet lies on its side in the target.
    gl_Position = mark.z == 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(place.y - 1.0, 2.0 * place.x - 1.0, 0.0, 1.0);
}
