package dev.petrichor.jme.internal.material;

/**
 * What the weather can do with a technique.
 *
 * @param reason why it does less than everything, or nothing if it does all
 * @param vertexHooked whether the vertex shader takes the hook, which keeps patterns on what moves
 * @param canSway whether the vertex shader places its vertices through the engine's functions
 * @param surprising whether the game would expect this technique to get wet, so that its staying dry needs a warning
 */
public record Verdict(ShaderKind kind, String reason, boolean vertexHooked, boolean canSway, boolean surprising) {
    static Verdict dry(String reason, boolean surprising) {
        return new Verdict(ShaderKind.NONE, reason, false, false, surprising);
    }
}
