// One step of the memory. A texel holds the lagged exposure, the present one, the floor's height, and 1 if there is a floor.
#import "dev/petrichor/glsl/surface/Memory.glsl"
#import "dev/petrichor/glsl/surface/RegionalWater.glsl"
#import "dev/petrichor/glsl/generated/Lag.glsl"

uniform sampler2D g_Floors;
uniform sampler2D g_State;
out vec4 fragColor;

void main() {
    ivec2 column = ivec2(gl_FragCoord.xy);
    ivec2 last = PETRICHOR_MEMORY_REGION.zw - 1;
    vec4 ground = texelFetch(g_Floors, column, 0);
    vec2 across = petrichorWater_floorsCorner + vec2(column) / petrichorWater_floorsPerUnit;
    vec3 normal = normalize(vec3(-ground.y, 1.0, -ground.z));
    PetrichorReceiver receiver = PetrichorReceiver(vec3(across.x, ground.x, across.y), normal, normal, 0.0, 0.0);
    float lee = petrichor_inLee(petrichor_regionalWater(g_PetrichorAtlas, receiver.point));
    float exposure = petrichor_surfaceExposure(g_PetrichorAtlas, receiver, lee, false).x;

    ivec2 earlier = column + ivec2(petrichorLag_moved);
    vec4 before = texelFetch(g_State, clamp(earlier, ivec2(0), last), 0);
    // A floor that is new to the memory starts settled.
    bool known = earlier == clamp(earlier, ivec2(0), last) && before.w > 0.0 && abs(before.z - ground.x) * petrichorWater_floorsPerUnit < 1.0;
    float remembered = known ? petrichor_lagExposure(before.x, exposure, petrichorLag_soaked, petrichorLag_dried) : exposure;
    fragColor = vec4(remembered, exposure, ground.xw);
}
