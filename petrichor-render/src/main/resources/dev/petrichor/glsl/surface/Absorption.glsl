// Water inside a material. It fills the pores, so light scatters deeper, and less of it and a purer colour comes back.
#import "dev/petrichor/glsl/common/Ramp.glsl"

// Rough things are mostly porous, and glazed ones are not. The curve is tuned by eye.
float petrichor_porosityOf(float chosen, float roughness, float metallic) {
    return (chosen < 0.0 ? 0.8 * petrichor_ramp(0.35, 1.0, roughness) : chosen) * (1.0 - metallic);
}

// soaked: absorbed water times porosity. With the film's 0.72, a fully porous surface comes down to 0.35 in all.
vec3 petrichor_soakedColor(vec3 color, float soaked) {
    float grey = dot(color, vec3(0.2126, 0.7152, 0.0722));
    // Keeps the brightness, so that the figure above holds for any colour.
    vec3 richer = max(mix(vec3(grey), color, 1.0 + 0.25 * soaked), 0.0);
    return richer * mix(1.0, 0.35 / 0.72, soaked);
}
