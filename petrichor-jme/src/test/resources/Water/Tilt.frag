// Shows how the water is tilted against the surface under it, as grey about a half. White is dry.
#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Petrichor/Weather.glsllib"

uniform float m_Hollow;
varying vec3 point;

void main() {
    gl_FragColor = vec4(1.0);
#ifdef PETRICHOR_HOOKED
    petrichor_hollow = m_Hollow;
    vec3 face = normalize(cross(dFdx(point), dFdy(point)));
    petrichor_weathered(vec4(1.0), point, vec3(0.0), 0.3);
    gl_FragColor.rgb = vec3(0.5 + dot(petrichor_water.normal - face, vec3(0.7, 0.5, 0.4)));
#endif
}
