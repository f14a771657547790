// Turns a copy of the game's picture from sRGB to linear light.
uniform sampler2D g_Picture;

out vec4 fragColor;

void main() {
    vec4 color = texelFetch(g_Picture, ivec2(gl_FragCoord.xy), 0);
    vec3 curved = pow((max(color.rgb, 0.0) + 0.055) / 1.055, vec3(2.4));
    fragColor = vec4(mix(color.rgb / 12.92, curved, step(0.04045, color.rgb)), color.a);
}
