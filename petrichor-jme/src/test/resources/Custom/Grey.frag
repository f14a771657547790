// A game's own shader, which leaves the normal to the weather.
#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Petrichor/Weather.glsllib"

varying vec3 point;

void main() {
    gl_FragColor = petrichor_weathered(vec4(0.6, 0.6, 0.6, 1.0), point, vec3(0.0), 0.3);
}
