#import "dev/petrichor/glsl/generated/Camera.glsl"

in vec3 inPosition;

out vec3 ray;

// The whole screen, on the far plane.
void main() {
    gl_Position = vec4(inPosition.xy, 1.0, 1.0);
    ray = (petrichorCamera_clipToOffset * gl_Position).xyz;
}
