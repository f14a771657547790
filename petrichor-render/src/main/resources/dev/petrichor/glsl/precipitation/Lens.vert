// A quad on the near plane for each drop on the lens. Places are in heights of the picture from its middle.
#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Lens.glsl"

in vec3 inPosition; // the quad's corner, and its number

out vec2 place;
flat out vec4 drop;   // its middle, radius and opacity
flat out vec4 motion; // its velocity and seed

void main() {
    drop = petrichorLens_drop(int(inPosition.z));
    motion = petrichorLens_motion(int(inPosition.z));
    // There is room for its lumps, and for its tail if it runs.
    place = drop.xy + inPosition.xy * drop.z * (1.35 + min(6.0 * length(motion.xy), 1.5));
    gl_Position = drop.w > 0.0 ? vec4(2.0 * place / vec2(petrichorLens_aspect, 1.0), -1.0, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
