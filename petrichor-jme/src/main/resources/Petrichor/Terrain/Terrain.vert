#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Common/ShaderLib/Instancing.glsllib"

attribute vec3 inPosition;
attribute vec3 inNormal;
attribute vec4 inColor;
attribute float inTexCoord2;

varying vec3 wPosition;
varying vec3 wNormal;
varying vec3 groundPosition;
varying vec3 groundNormal;
varying vec4 groundWeights;
varying float groundHollow;

#ifdef USE_FOG
    uniform vec3 g_CameraPosition;
    varying float fogDistance;
#endif

void main() {
    gl_Position = TransformWorldViewProjection(vec4(inPosition, 1.0));
    wPosition = TransformWorld(vec4(inPosition, 1.0)).xyz;
    wNormal = TransformWorldNormal(inNormal);
    groundPosition = inPosition;
    groundNormal = inNormal;
    groundWeights = inColor;
    groundHollow = inTexCoord2;
#ifdef USE_FOG
    fogDistance = distance(g_CameraPosition, wPosition);
#endif
}
