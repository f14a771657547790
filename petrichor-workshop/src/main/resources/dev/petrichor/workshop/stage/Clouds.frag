#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "dev/petrichor/workshop/stage/Air.glsllib"
#import "dev/petrichor/workshop/stage/View.glsllib"
#import "dev/petrichor/workshop/stage/Sky.glsllib"

// A layer of cloud over the sky's gradient. All the numbers are tuned by eye.

uniform vec4 m_Sun;
uniform vec2 m_Drift;

in vec2 uv;

float hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x27d4eb2du + uint(cell.y) * 0x165667b1u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    return float((bits ^ (bits >> 13)) & 0xffffu) / 65535.0;
}

float smoothNoise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(hash(cell), hash(cell + ivec2(1, 0)), t.x),
               mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), t.x), t.y);
}

float billows(vec2 at, int octaves) {
    float sum = 0.5;
    float weight = 0.5;
    for (int i = 0; i < octaves; i++) {
        sum += weight * (smoothNoise(at) - 0.5);
        at = mat2(1.7, 1.2, -1.2, 1.7) * at + 7.3;
        weight *= 0.53;
    }
    return sum;
}

void main() {
    vec3 direction = mat3(m_ViewToWorld) * normalize(viewRay(uv));
    vec3 sky = skyRadiance(direction);
    vec2 at = direction.xz / (max(direction.y, 0.0) + 0.22) * 1.9 + m_Drift + vec2(31.0, 12.0);
    at += 0.35 * vec2(smoothNoise(at * 1.7), smoothNoise(at * 1.7 + 40.0));
    float thickness = billows(at, 6);
    float relief = billows(at, 3) - billows(at + 0.22 * m_ToSun.xz, 3);

    float threshold = mix(0.64, 0.15, CLOUD_COVER);
    float density = smoothstep(threshold, threshold + 0.13, thickness);
    vec3 fair = mix(vec3(1.5, 1.45, 1.38), vec3(0.72, 0.79, 0.92),
                    clamp(3.0 * (thickness - threshold) - 3.0 * relief, 0.0, 1.0));
    vec3 heavy = sky * (mix(0.95, 0.3, smoothstep(0.25, 0.72, thickness)) + 0.55 * relief);
    vec3 cloud = mix(fair, heavy, smoothstep(0.3, 0.75, CLOUD_COVER));

    float sunward = max(dot(direction, m_ToSun), 0.0);
    vec3 clear = sky + m_Sun.rgb * (0.25 * pow(sunward, 90.0) + 12.0 * smoothstep(0.9997, 0.9999, sunward));
    vec3 horizon = skyRadiance(vec3(direction.x, 0.0, direction.z));
    // Below the horizon lies a backdrop, darker downward, against which a lone model and the rain both show.
    horizon *= mix(1.0, 0.3, smoothstep(0.0, 0.45, -direction.y));
    float aloft = smoothstep(0.0, mix(0.12, 0.3, RAIN), direction.y);
    gl_FragColor = vec4(mix(horizon, mix(clear, cloud, density), aloft), 1.0);
}
