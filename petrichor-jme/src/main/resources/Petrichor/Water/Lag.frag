// One step of the memory. A texel holds the lagged exposure, the present one, the floor's height, and 1 if there is a floor.
#import "Petrichor/Water/Pass.glsllib"
#import "dev/petrichor/glsl/Memory.glsl"
#import "dev/petrichor/glsl/RegionalWater.glsl"

uniform sampler2D m_Survey;
uniform sampler2D m_State;
uniform vec4 m_Pass[1];
// The columns by which the window has moved since the last step.
#define MOVED ivec2(m_Pass[0].xy)
#define SOAKED m_Pass[0].z
#define DRIED m_Pass[0].w

void main() {
    ivec2 column = ivec2(gl_FragCoord.xy);
    vec4 place = petrichor_targets().memory;
    vec4 ground = texelFetch(m_Survey, column, 0);
    vec2 across = place.xy + vec2(column) / place.z;
    vec3 normal = normalize(vec3(-ground.y, 1.0, -ground.z));
    PetrichorReceiver receiver = PetrichorReceiver(vec3(across.x, ground.x, across.y), normal, normal, 0.0, 0.0);
    float lee = petrichor_inLee(petrichor_regionalWater(m_Atlas, petrichor_waterGrid, receiver.point));
    float exposure = petrichor_surfaceExposure(m_Atlas, receiver, lee, false).x;

    ivec2 earlier = column + MOVED;
    vec4 before = texelFetch(m_State, clamp(earlier, 0, 255), 0);
    // A floor that is new to the memory starts settled.
    bool known = earlier == clamp(earlier, 0, 255) && before.w > 0.0 && abs(before.z - ground.x) * place.z < 1.0;
    float remembered = known ? petrichor_lagExposure(before.x, exposure, SOAKED, DRIED) : exposure;
    gl_FragColor = vec4(remembered, exposure, ground.xw);
}
