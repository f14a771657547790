#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "Petrichor/Weather.glsllib"
#import "Petrichor/SkyFrame.glsllib"

void main() {
#ifdef PETRICHOR_HOOKED
    petrichor_porosity = 0.5;
    petrichor_wetResponse = 0.5;
    petrichor_hollow = 0.5;
#endif
    vec4 color = petrichor_weathered(vec4(1.0), gl_FragCoord.xyz, vec3(0.0), 0.5);
    vec4 fog = petrichor_fog(gl_FragCoord.xyz);
    gl_FragColor = vec4(color.rgb * (1.0 - fog.a) + fog.rgb, 1.0);
}
