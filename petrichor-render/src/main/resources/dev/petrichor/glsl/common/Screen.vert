// Covers the viewport, on the near plane.
in vec3 inPosition;

// From 0 to 1 over it.
out vec2 share;

void main() {
    share = 0.5 + 0.5 * inPosition.xy;
    gl_Position = vec4(inPosition.xy, -1.0, 1.0);
}
