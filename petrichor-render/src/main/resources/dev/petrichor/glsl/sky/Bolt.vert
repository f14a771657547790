#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Camera.glsl"
#import "dev/petrichor/glsl/generated/Bolt.glsl"

uniform sampler2D g_Segments;

in vec3 inPosition; // the quad's side and end, and its segment

out vec3 capsule; // across, along and the segment's length, in radii of the channel
out float brightness;

// The halo's radius, in those of the channel.
const float HALO = 14.0;

// Measured from the camera, so that it is as exact far from the scene's origin as near it.
vec4 toClip(vec3 inBolt) {
    vec3 offset = (petrichorBolt_foot - petrichorCamera_position) + inBolt * petrichorBolt_height;
    return petrichorCamera_projection * vec4(mat3(petrichorCamera_rotation) * offset, 1.0);
}

void main() {
    vec4 start = texelFetch(g_Segments, ivec2(0, inPosition.z), 0);
    vec4 from = toClip(start.xyz);
    vec4 to = toClip(texelFetch(g_Segments, ivec2(1, inPosition.z), 0).xyz);
    vec4 end = inPosition.y < 0.5 ? from : to;
    vec2 span = (to.xy / to.w - from.xy / from.w) * 0.5 * petrichorCamera_viewport.zw;
    vec2 along = normalize(span + 1e-6);
    // In pixels. Under about one it would break up, so it is drawn wider and fainter.
    float radius = (0.0003 + 0.0007 * start.w) * petrichorBolt_height * petrichorCamera_projection[1][1] * 0.5 * petrichorCamera_viewport.w / from.w;
    float drawn = clamp(radius, 0.7, 0.004 * petrichorCamera_viewport.w + 0.7);
    vec2 corner = HALO * vec2(inPosition.x, 2.0 * inPosition.y - 1.0);
    capsule = vec3(corner.x, corner.y + inPosition.y * length(span) / drawn, length(span) / drawn);
    // It fades into the cloud.
    brightness = start.w * sqrt(min(radius / drawn, 1.0)) * pow(1.0 - smoothstep(0.7, 1.0, start.y), 2.0);
    vec2 shift = (vec2(-along.y, along.x) * corner.x + along * corner.y) * drawn * 2.0 / petrichorCamera_viewport.zw;
    // Most bolts lie beyond the far plane, and are drawn just inside it.
    gl_Position = min(start.w, min(from.w, to.w)) > 0.0
        ? vec4(end.xy / end.w + shift, min(end.z / end.w, 0.9999995), 1.0)
        : vec4(2.0, 2.0, 2.0, 1.0);
}
