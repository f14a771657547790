#import "dev/petrichor/glsl/common/Precision.glsl"
#import "dev/petrichor/glsl/generated/Fill.glsl"

out vec4 fragColor;

void main() {
    fragColor = petrichorFill_value;
}
