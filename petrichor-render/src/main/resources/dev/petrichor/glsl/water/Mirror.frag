// The colour of what each mirrored ray meets: from the last frame where that showed it, or else the sky, dimmed where a
// building hides it.
#import "dev/petrichor/glsl/water/MirrorRay.glsl"
#import "dev/petrichor/glsl/surface/SkyReflection.glsl"
#import "dev/petrichor/glsl/generated/LastFrame.glsl"

uniform sampler2D g_Horizon;
uniform sampler2D g_LastFrame;

in vec2 share;
out vec4 fragColor;

void main() {
    MirrorRay ray = mirrorRay(share);
    vec2 halfTexel = 0.5 / vec2(textureSize(g_Horizon, 0));
    vec4 horizon = textureLod(g_Horizon, clamp(share * vec2(petrichorWater_mirrorScale), halfTexel, vec2(petrichorWater_mirrorScale) - halfTexel), 0.0);
    vec3 direction = normalize(vec3(ray.ahead.x, ray.slope, ray.ahead.y));
    vec3 sky = petrichor_skyColor(petrichorFrame_zenith, petrichorFrame_horizon, petrichorFrame_cloudCover, direction);
    vec3 guessed = petrichor_mirroredColor(sky, petrichor_horizonClearance(horizon, ray.slope), petrichorMirror_roughness);

    float reach = horizon.w * horizon.w * PETRICHOR_HORIZON_REACH / petrichorShelter_voxelsPerUnit;
    vec3 foot = ray.start - petrichor_eye + reach * vec3(ray.ahead.x, 0.0, ray.ahead.y);
    float middle = petrichor_mirrorMiddle;
    float taps = petrichorLastFrame_exists * petrichorMirror_taps;
    vec3 sum = vec3(0.0);
    for (float tap = 0.0; tap < taps; tap++) {
        // The facets of a film mostly face the eye, and draw what they mirror out toward it.
        float spread = taps > 1.0 ? 0.2 + 1.35 * (tap + fract(dot(gl_FragCoord.xy, vec2(0.5, 0.25)))) / taps : 1.0;
        vec3 clip = (petrichorLastFrame_toClip * vec4(foot + vec3(0.0, reach * ray.slope * spread, 0.0), 1.0)).xyw;
        vec2 screen = clip.xy / max(clip.z, 1e-6);
        vec4 part = petrichorLastFrame_part;
        vec3 seen = textureLod(g_LastFrame, part.xy + part.zw * (0.5 + 0.5 * clamp(screen, -0.99, 0.99)), 0.0).rgb;
        // A game's frame may hold anything, NaN included.
        seen = all(lessThan(seen, vec3(1e9))) ? clamp(seen, 0.0, 30.0 * middle) : guessed;
        vec2 within = 1.0 - smoothstep(vec2(1.0, 0.8), vec2(1.15, 1.0), abs(screen));
        sum += mix(guessed, seen, within.x * within.y * step(1e-6, clip.z));
    }
    fragColor = vec4(petrichor_packLight(taps > 0.0 ? sum / taps : guessed, middle), 1.0);
}
