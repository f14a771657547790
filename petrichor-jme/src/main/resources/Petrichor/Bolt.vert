#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform mat4 g_ViewMatrix;
uniform mat4 g_ProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec2 g_Resolution;
uniform vec4 m_Place;

attribute vec3 inPosition; // where the segment begins
attribute vec3 inNormal;   // where it ends
attribute vec3 inTexCoord; // the quad's side and end, and the brightness

varying vec3 capsule; // across, along and the segment's length, in radii of the channel
varying float brightness;

// The halo's radius, in those of the channel.
const float HALO = 14.0;

// Measured from the camera, so that it is as exact far from the scene's origin as near it.
vec4 toClip(vec3 inBolt) {
    return g_ProjectionMatrix * vec4(mat3(g_ViewMatrix) * ((m_Place.xyz - g_CameraPosition) + inBolt * m_Place.w), 1.0);
}

void main() {
    vec4 from = toClip(inPosition);
    vec4 to = toClip(inNormal);
    vec4 end = inTexCoord.y < 0.5 ? from : to;
    vec2 span = (to.xy / to.w - from.xy / from.w) * 0.5 * g_Resolution;
    vec2 along = normalize(span + 1e-6);
    // In pixels. Under about one it would break up, so it is drawn wider and fainter.
    float radius = (0.0003 + 0.0007 * inTexCoord.z) * m_Place.w * g_ProjectionMatrix[1][1] * 0.5 * g_Resolution.y / from.w;
    float drawn = clamp(radius, 0.7, 0.004 * g_Resolution.y + 0.7);
    vec2 corner = HALO * vec2(inTexCoord.x, 2.0 * inTexCoord.y - 1.0);
    capsule = vec3(corner.x, corner.y + inTexCoord.y * length(span) / drawn, length(span) / drawn);
    // It fades into the cloud.
    brightness = inTexCoord.z * sqrt(min(radius / drawn, 1.0)) * pow(1.0 - smoothstep(0.7, 1.0, inPosition.y), 2.0);
    vec2 shift = (vec2(-along.y, along.x) * corner.x + along * corner.y) * drawn * 2.0 / g_Resolution;
    // Most bolts lie beyond the far plane, and are drawn just inside it.
    gl_Position = min(from.w, to.w) > 0.0
        ? vec4(end.xy / end.w + shift, min(end.z / end.w, 0.9999995), 1.0)
        : vec4(2.0, 2.0, 2.0, 1.0);
}
