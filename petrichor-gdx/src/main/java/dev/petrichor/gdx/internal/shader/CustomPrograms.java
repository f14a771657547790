package dev.petrichor.gdx.internal.shader;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.gdx.internal.device.GdxProgram;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The programs that the weather has compiled for shaders of the game's own class. The game owns them. */
public final class CustomPrograms {
    /** The uniform that switches the weather on in a custom shader. */
    public static final String ACTIVE = "g_PetrichorActive";

    private final List<GdxProgram> programs = new ArrayList<>();

    public ShaderProgram create(String vertex, String fragment, String defines) {
        HookedSource source = new HookedSource(
                ShaderProgram.prependVertexCode + vertex, ShaderProgram.prependFragmentCode + fragment);
        if (source.kind != HookedSource.Kind.CUSTOM) {
            throw new IllegalArgumentException("the fragment shader does not call petrichor_weathered");
        }
        ShaderProgram program = source.compile(HookedSource.Output.WET, defines);
        // The driver hands out the name of one that the game has disposed of again.
        programs.removeIf(old -> old.program.getHandle() == program.getHandle() || !isAlive(old));
        programs.add(new GdxProgram(program));
        return program;
    }

    private static boolean isAlive(GdxProgram known) {
        int name = known.program.getHandle();
        return Gdx.gl30.glIsProgram(name) && Gdx.gl30.glGetUniformLocation(name, ACTIVE) >= 0;
    }

    /** Returns the one that a shader has just put in use, if it has. */
    public @Nullable GdxProgram inUse(GdxDevice device) {
        int name = programs.isEmpty() ? 0 : device.programInUse();
        for (int i = 0; i < programs.size(); i++) {
            if (programs.get(i).program.getHandle() == name && isAlive(programs.get(i))) {
                return programs.get(i);
            }
        }
        return null;
    }
}
