#import "Common/ShaderLib/GLSLCompat.glsllib"
#define PETRICHOR_FRAME m_Frame
#import "Petrichor/Frame.glsllib"
#import "dev/petrichor/glsl/Raindrop.glsl"
#import "dev/petrichor/glsl/Splash.glsl"

varying vec4 light;
varying vec2 corner;
varying vec3 splash;

void main() {
    // Multisampling evaluates a pixel's centre even where that lies outside the quad.
    vec2 inside = clamp(corner, vec2(-1.0, 0.0), vec2(1.0));
    float shape = splash.x < 0.0 ? petrichor_streakShape(inside) : petrichor_splashShape(inside, splash.x, splash.y, splash.z);
    gl_FragColor = vec4(max(light.rgb, 0.0), 1.0) * clamp(light.a, 0.0, 1.0) * shape;
}
