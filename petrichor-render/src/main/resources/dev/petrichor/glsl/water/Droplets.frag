#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/water/Droplet.glsl"

in vec4 mark;
in vec2 corner;
out vec4 fragColor;

void main() {
    vec4 shape = petrichor_markShape(mark, corner);
    if (shape.z <= 0.0) {
        discard;
    }
    fragColor = vec4(petrichor_packTilt(shape.xy), shape.zw);
}
