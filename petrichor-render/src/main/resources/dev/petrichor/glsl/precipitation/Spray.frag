#import "dev/petrichor/glsl/common/Pattern.glsl"
#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/precipitation/Splash.glsl"
#import "dev/petrichor/glsl/shelter/Overhead.glsl"

in vec3 point;
in vec4 light;
in vec4 shape;
in vec3 detail;
out vec4 fragColor;

void main() {
    float disc = max(1.0 - dot(shape.xy, shape.xy), 0.0);
    float wisps = 2.0 * petrichor_ramp(0.1, 0.9, petrichor_patches(detail.xy).x);
    // Mist thins toward the ground, so that no line shows where its quad goes through the road.
    float cover = shape.z < 0.5 ? disc * disc * wisps * petrichor_ramp(0.0, detail.z + 1e-3, shape.w) : min(2.0 * disc, 1.0) * step(0.0, shape.w);
    if (shape.z >= 1.5) {
        vec2 corner = clamp(vec2(shape.x, 0.5 + 0.5 * shape.y), vec2(-1.0, 0.0), vec2(1.0));
        cover = petrichor_splashShape(corner, detail.x, detail.y, detail.z);
    }
    // None drifts through a wall into a room. Moving shelters have no say, since a car covers its own spray.
    cover *= step(petrichor_solidAbove(g_PetrichorAtlas, petrichor_cascadeAt(point, 0.0), point, false), 0.1 * petrichorFrame_unitsPerMetre);
    fragColor = vec4(max(light.rgb, 0.0), 1.0) * clamp(light.a * cover, 0.0, 1.0);
}
