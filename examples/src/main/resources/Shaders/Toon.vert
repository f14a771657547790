#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Common/ShaderLib/Instancing.glsllib"

attribute vec3 inPosition;
attribute vec3 inNormal;

varying vec3 worldPosition;
varying vec3 worldNormal;

void main() {
    worldPosition = TransformWorld(vec4(inPosition, 1.0)).xyz;
    worldNormal = TransformWorldNormal(inNormal);
    gl_Position = TransformWorldViewProjection(vec4(inPosition, 1.0));
}
