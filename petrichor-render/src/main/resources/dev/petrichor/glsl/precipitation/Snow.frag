#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/precipitation/Snowflake.glsl"

in vec3 point;
in vec4 light;
in vec4 flake;
in float down;
out vec4 fragColor;

void main() {
    float shape = petrichor_flakeShape(flake.xy, flake.z, clamp(flake.w, 0.0, 1.0));
    float opacity = clamp(light.a, 0.0, 1.0) * shape * petrichor_airExposure(g_PetrichorAtlas, point, int(down + 0.5));
    opacity *= step(petrichorFrame_waterLevel, point.y);
    fragColor = vec4(max(light.rgb, 0.0), 1.0) * opacity;
}
