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

// How far a colour and a roughness are those of a plant. It is tuned by eye.
float petrichor_greenOf(vec3 color, float roughness) {
    vec2 others = color.rb / max(color.g, 1e-4);
    return petrichor_ramp(1.15, 0.95, others.x) * petrichor_ramp(0.8, 0.55, others.y) * petrichor_ramp(0.5, 0.7, roughness) * step(1e-3, color.g);
}

// How far a surface is grass or soil: by its porosity if that is known, and otherwise if it is green and faces up.
// A terrain's layers are ground, and need less porosity for it than a brick does.
float petrichor_earthOf(float porosity, float terrain, float green, float up) {
    return (porosity < 0.0 ? green : petrichor_ramp(mix(0.45, 0.1, terrain), 0.9, porosity)) * max(terrain, petrichor_ramp(0.3, 0.6, up));
}
