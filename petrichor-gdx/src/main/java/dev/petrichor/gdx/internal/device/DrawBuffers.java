package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/** Keeps the weather's one output out of the other colour buffers of a game's target, which it would leave undefined. */
final class DrawBuffers {
    private static final int MOST = 8;

    private final SavedState state;
    private final IntBuffer games = BufferUtils.newIntBuffer(MOST);
    private final IntBuffer none = BufferUtils.newIntBuffer(1);
    private final int available;
    private int count;

    DrawBuffers(SavedState state) {
        this.state = state;
        available = Math.min(MOST, state.ask(GL30.GL_MAX_DRAW_BUFFERS));
    }

    void useNone() {
        Gdx.gl30.glDrawBuffers(1, none);
    }

    void keepFirst() {
        count = 0;
        for (int i = 0; i < available && state.target() != 0; i++) {
            games.put(i, state.ask(GL30.GL_DRAW_BUFFER0 + i));
            count = games.get(i) == GL30.GL_NONE ? count : i + 1;
        }
        if (count > 1) {
            Gdx.gl30.glDrawBuffers(1, games);
        }
    }

    void restore() {
        if (count > 1) {
            Gdx.gl30.glDrawBuffers(count, games);
        }
        count = 0;
    }
}
