#import "dev/petrichor/glsl/common/Frame.glsl"
#import "dev/petrichor/glsl/precipitation/Raindrop.glsl"
#import "dev/petrichor/glsl/precipitation/Splash.glsl"

in vec3 point;
in vec4 light;
in vec2 corner;
in vec4 splash;
out vec4 fragColor;

void main() {
    // Multisampling evaluates a pixel's centre even where that lies outside the quad.
    vec2 inside = clamp(corner, vec2(-1.0, 0.0), vec2(1.0));
#ifdef SPLASHES
    float shape = splash.y < 0.0
        ? petrichor_ringShape(vec2(inside.x, 2.0 * inside.y - 1.0), splash.x, splash.z)
        : petrichor_splashShape(inside, splash.x, splash.y, splash.z);
    int page = int(splash.w + 0.5);
    shape *= petrichor_isOverLanding(g_PetrichorAtlas, petrichor_cascade(float(page >> 1), true, 1.0), point, page & 1);
#else
    // Each pixel asks for itself, so that not even a streak's tail comes through a ceiling.
    float shape = petrichor_streakShape(inside) * petrichor_airExposure(g_PetrichorAtlas, point, int(splash.w + 0.5));
#endif
    fragColor = vec4(max(light.rgb, 0.0), 1.0) * clamp(light.a, 0.0, 1.0) * shape * step(petrichorFrame_waterLevel, point.y);
}
