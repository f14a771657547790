// A quad around each print, in the snow's square.
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/generated/SnowSquare.glsl"
#import "dev/petrichor/glsl/generated/SnowSurface.glsl"

uniform sampler2D g_Prints;

in vec3 inPosition; // the quad's corner, and the print's number

out vec3 capsule; // across, along and the print's length, in its radii
out vec2 place;   // from the draw origin
out float press;
flat out float height;

// The rim reaches two radii, and the print's height is wanted a little beyond.
const float REACH = 3.6;

void main() {
    int number = int(inPosition.z);
    ivec2 texel = ivec2(2 * (number % PETRICHOR_PRINTS_IN_A_ROW), number / PETRICHOR_PRINTS_IN_A_ROW);
    vec4 start = texelFetch(g_Prints, texel, 0);
    vec4 rest = texelFetch(g_Prints, texel + ivec2(1, 0), 0);
    // Under a texel wide it would break up, so it is drawn wider and shallower.
    float radius = max(start.w, 0.9 * petrichorSnowSquare_extent / petrichorSnowSquare_texels);
    float span = length(rest.xy);
    vec2 along = span > 0.0 ? rest.xy / span : vec2(1.0, 0.0);
    capsule = vec3(REACH * inPosition.x, REACH * inPosition.y + max(inPosition.y, 0.0) * span / radius, span / radius);
    place = start.xz + radius * (capsule.y * along + capsule.x * vec2(along.y, -along.x));
    press = rest.z * smoothstep(0.0, 1.0, rest.w) * sqrt(start.w / radius);

    height = start.y / petrichorFrame_unitsPerMetre;
    gl_Position =  inPosition.z < petrichorSnowSquare_prints
        ? vec4(2.0 * (place - petrichorSnowSquare_centre) / petrichorSnowSquare_extent, 0.0, 1.0)
        : vec4(2.0, 2.0, 2.0, 1.0);
}
