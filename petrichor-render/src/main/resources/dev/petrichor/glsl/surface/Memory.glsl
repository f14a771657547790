// Wetness that remembers its place. For one floor in each column near the viewer, exposure lags at the film's rates.
#import "dev/petrichor/glsl/water/WaterTarget.glsl"
#import "dev/petrichor/glsl/common/Frame.glsl"

// The metres for each step of a stored height.
const float PETRICHOR_MEMORY_STEP = 0.25;

// soaked and dried: how far a film could rise and fall in the time that has passed.
float petrichor_lagExposure(float remembered, float exposure, float soaked, float dried) {
    return clamp(exposure, remembered - dried, remembered + soaked);
}

// The memory holds bounds and not the lagged value. Where it has settled they are 0 and 1, and the wet edge keeps all
// of its sharpness. Red: at least this wet. Green: at least this dry. Blue: the floor's height.
float petrichor_rememberedExposure(sampler2D target, vec3 position, float exposure) {
    vec2 texel = (position.xz - petrichorWater_floorsCorner) * petrichorWater_floorsPerUnit + 0.5;
    vec3 memory = petrichor_readRegion(target, vec4(PETRICHOR_MEMORY_REGION), texel).rgb;
    float above = (position.y - petrichorWater_memoryHeight) / petrichorFrame_unitsPerMetre - (memory.b * 255.0 - 128.0) * PETRICHOR_MEMORY_STEP;
    vec2 bounds = memory.rg * (1.0 - petrichor_ramp(0.6, 1.0, abs(above)));
    return min(max(exposure, bounds.x), 1.0 - bounds.y);
}
