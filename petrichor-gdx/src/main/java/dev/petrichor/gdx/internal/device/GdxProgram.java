package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g3d.utils.TextureBinder;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.ObjectIntMap;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import org.jspecify.annotations.Nullable;

/** One of the game's programs while a batch has it in use. Its textures go through that batch's binder. */
public final class GdxProgram implements GpuProgram {
    private static final int UNKNOWN = -2;

    public final ShaderProgram program;
    /** The last pass whose uniforms it was given. */
    public long pass = -1;

    private final ObjectIntMap<String> locations = new ObjectIntMap<>();
    private @Nullable TextureBinder binder;
    private int context;

    public GdxProgram(ShaderProgram program) {
        this.program = program;
    }

    /** Comes before its uniforms are set, with the device's context. */
    public void use(@Nullable TextureBinder textures, int now) {
        binder = textures;
        if (context != now) {
            context = now;
            locations.clear();
        }
    }

    /** OpenGL gives -1 for a uniform that the program lacks, and ignores what is sent there. */
    int location(String name) {
        int location = locations.get(name, UNKNOWN);
        if (location == UNKNOWN) {
            location = Gdx.gl30.glGetUniformLocation(program.getHandle(), name);
            locations.put(name, location);
        }
        return location;
    }

    @Override
    public void setVectors(String name, float[] values) {
        int location = location(name);
        if (location >= 0) {
            Gdx.gl30.glUniform4fv(location, values.length / 4, values, 0);
        }
    }

    public void setMatrix(String name, float[] columns) {
        Gdx.gl30.glUniformMatrix4fv(location(name), 1, false, columns, 0);
    }

    /** With a binder, that chooses the unit. */
    @Override
    public void setTexture(String name, int unit, GpuTexture texture) {
        int location = location(name);
        if (location >= 0) {
            GdxTexture own = (GdxTexture) texture;
            Gdx.gl30.glUniform1i(location, binder == null ? own.bindTo(unit) : binder.bind(own.current()));
        }
    }
}
