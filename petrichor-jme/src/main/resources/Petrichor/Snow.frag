#import "Common/ShaderLib/GLSLCompat.glsllib"
#define PETRICHOR_FRAME m_Frame
#import "Petrichor/Frame.glsllib"
#import "dev/petrichor/glsl/Snowflake.glsl"

uniform sampler2D m_Atlas;

varying vec3 point;
varying vec4 light;
varying vec4 flake;
varying float down;

void main() {
    float shape = petrichor_flakeShape(flake.xy, flake.z, clamp(flake.w, 0.0, 1.0));
    float opacity = clamp(light.a, 0.0, 1.0) * shape * petrichor_airExposure(m_Atlas, point, int(down + 0.5));
    opacity *= step(petrichor_waterLevel, point.y);
    gl_FragColor = vec4(max(light.rgb, 0.0), 1.0) * opacity;
}
