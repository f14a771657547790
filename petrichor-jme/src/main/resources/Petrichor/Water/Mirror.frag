// The colour of what each mirrored ray meets: from the last frame where that showed it, or else the sky, dimmed where a
// building hides it.
#import "Petrichor/Water/MirrorRay.glsllib"
#import "dev/petrichor/glsl/SkyReflection.glsl"

uniform sampler2D m_State;
uniform sampler2D m_Sheet;
uniform vec4 m_Pass[6];
#define HORIZON m_State
#define LAST_FRAME m_Sheet
#define TAPS m_Pass[0].x
#define ROUGHNESS m_Pass[0].y
#define HAS_LAST_FRAME (m_Pass[0].z > 0.0)
// The rows of the last frame's matrix that give X, Y and W, for a point that is measured from the eye.
#define TO_LAST_FRAME(point) (vec4(point, 1.0) * mat3x4(m_Pass[1], m_Pass[2], m_Pass[3]))
// The share of the horizon's texture that is in use.
#define HORIZON_SHARE m_Pass[4].xy
// The corner and the size of this viewport in the last frame, which on a split screen holds others too.
#define PART m_Pass[5]

varying vec2 share;

void main() {
    MirrorRay ray = mirrorRay(share);
    vec2 halfTexel = 0.5 / vec2(textureSize(HORIZON, 0));
    vec4 horizon = textureLod(HORIZON, clamp(share * HORIZON_SHARE, halfTexel, HORIZON_SHARE - halfTexel), 0.0);
    vec3 direction = normalize(vec3(ray.ahead.x, ray.slope, ray.ahead.y));
    vec3 sky = petrichor_skyColor(petrichor_zenith, petrichor_horizon, petrichor_cloudCover, direction);
    vec3 guessed = petrichor_mirroredColor(sky, petrichor_horizonClearance(horizon, ray.slope), ROUGHNESS);

    float reach = horizon.w * horizon.w * PETRICHOR_HORIZON_REACH / petrichor_voxelsPerUnit;
    vec3 foot = ray.start - petrichor_eye + reach * vec3(ray.ahead.x, 0.0, ray.ahead.y);
    float middle = petrichor_targets().mirrorMiddle;
    float taps = HAS_LAST_FRAME ? TAPS : 0.0;
    vec3 sum = vec3(0.0);
    for (float tap = 0.0; tap < taps; tap++) {
        // The facets of a film mostly face the eye, and draw what they mirror out toward it.
        float spread = taps > 1.0 ? 0.2 + 1.35 * (tap + fract(dot(gl_FragCoord.xy, vec2(0.5, 0.25)))) / taps : 1.0;
        vec3 clip = TO_LAST_FRAME(foot + vec3(0.0, reach * ray.slope * spread, 0.0));
        vec2 screen = clip.xy / max(clip.z, 1e-6);
        vec3 seen = textureLod(LAST_FRAME, PART.xy + PART.zw * (0.5 + 0.5 * clamp(screen, -0.99, 0.99)), 0.0).rgb;
        // A game's frame may hold anything, NaN included.
        seen = all(lessThan(seen, vec3(1e9))) ? clamp(seen, 0.0, 30.0 * middle) : guessed;
        vec2 within = 1.0 - smoothstep(vec2(1.0, 0.8), vec2(1.15, 1.0), abs(screen));
        sum += mix(guessed, seen, within.x * within.y * step(1e-6, clip.z));
    }
    gl_FragColor = vec4(petrichor_packLight(taps > 0.0 ? sum / taps : guessed, middle), 1.0);
}
