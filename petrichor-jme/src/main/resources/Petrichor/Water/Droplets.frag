#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/glsl/Ramp.glsl"
#import "dev/petrichor/glsl/Pattern.glsl"
#import "dev/petrichor/glsl/WaterTarget.glsl"
#import "dev/petrichor/glsl/Droplet.glsl"

varying vec4 mark;
varying vec2 corner;

void main() {
    vec4 shape = petrichor_markShape(mark, corner);
    if (shape.z <= 0.0) {
        discard;
    }
    gl_FragColor = vec4(petrichor_packTilt(shape.xy), shape.zw);
}
