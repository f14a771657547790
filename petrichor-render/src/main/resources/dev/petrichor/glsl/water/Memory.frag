// Turns the lagged exposure into the bounds that materials read.
#import "dev/petrichor/glsl/surface/Memory.glsl"

uniform sampler2D g_State;

in vec2 share;
out vec4 fragColor;

void main() {
    ivec2 size = PETRICHOR_MEMORY_REGION.zw;
    ivec2 column = ivec2(share * vec2(size));
    vec4 here = texelFetch(g_State, column, 0);
    // Settled neighbours of a change are bounded too, or the new wet edge would show at once as a thin line.
    vec2 changing = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        vec4 other = texelFetch(g_State, clamp(column + ivec2(i % 3, i / 3) - 1, ivec2(0), size - 1), 0);
        float sameFloor = other.w * step(abs(other.z - here.z) * petrichorWater_floorsPerUnit, 2.0);
        changing = max(changing, sameFloor * vec2(other.x - other.y, other.y - other.x));
    }
    // It fades by distance from the viewer, so that moving the window changes nothing.
    vec2 fromViewer = (petrichorWater_floorsCorner - petrichorFrame_viewer.xz) * petrichorWater_floorsPerUnit + vec2(column);
    float height = 128.0 + (here.z - petrichorWater_memoryHeight) / petrichorFrame_unitsPerMetre / PETRICHOR_MEMORY_STEP;
    float weight = here.w * (1.0 - smoothstep(90.0, 108.0, length(fromViewer))) * step(abs(height - 128.0), 127.0);
    weight *= step(petrichor_largest(share - 0.5), 0.49);
    fragColor = vec4(weight * min(40.0 * changing, 1.0) * vec2(here.x, 1.0 - here.x), height / 255.0, 1.0);
}
