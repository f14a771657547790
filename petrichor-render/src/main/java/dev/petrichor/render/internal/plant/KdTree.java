package dev.petrichor.render.internal.plant;

import java.util.Arrays;

/** Finds the nearest of many points, in a k-d tree that is nothing but their order. Add them all, then ask. */
final class KdTree {
    private float[] points = new float[3 * 64];
    private int[] order = new int[0];
    private int count;
    private final float[] wanted = new float[3];
    private int best;
    private float bestSquared;

    /** Returns the point's number. */
    int add(float x, float y, float z) {
        if (points.length == 3 * count) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        points[3 * count] = x;
        points[3 * count + 1] = y;
        points[3 * count + 2] = z;
        return count++;
    }

    private float coordinate(int point, int axis) {
        return points[3 * point + axis];
    }

    /** Returns the number of the nearest point within a distance, or -1 if there is none. */
    int to(float x, float y, float z, float within) {
        if (order.length != count) {
            order = new int[count];
            Arrays.setAll(order, i -> i);
            arrange(0, count, 0);
        }
        wanted[0] = x;
        wanted[1] = y;
        wanted[2] = z;
        best = -1;
        bestSquared = within * within;
        search(0, count, 0);
        return best;
    }

    /** Returns how far away the point was that was last found. */
    float distance() {
        return (float) Math.sqrt(bestSquared);
    }

    private void arrange(int from, int to, int axis) {
        if (to - from > 1) {
            int middle = (from + to) >>> 1;
            select(from, to - 1, middle, axis);
            arrange(from, middle, (axis + 1) % 3);
            arrange(middle + 1, to, (axis + 1) % 3);
        }
    }

    /** Hoare's selection. */
    private void select(int first, int last, int place, int axis) {
        int low = first;
        int high = last;
        while (low < high) {
            float pivot = coordinate(order[place], axis);
            int left = low;
            int right = high;
            while (left <= right) {
                while (coordinate(order[left], axis) < pivot) {
                    left++;
                }
                while (coordinate(order[right], axis) > pivot) {
                    right--;
                }
                if (left <= right) {
                    int swapped = order[left];
                    order[left++] = order[right];
                    order[right--] = swapped;
                }
            }
            low = right < place ? left : low;
            high = place < left ? right : high;
        }
    }

    private void search(int from, int to, int axis) {
        if (from >= to) {
            return;
        }
        int middle = (from + to) >>> 1;
        int point = order[middle];
        float x = wanted[0] - coordinate(point, 0);
        float y = wanted[1] - coordinate(point, 1);
        float z = wanted[2] - coordinate(point, 2);
        if (x * x + y * y + z * z < bestSquared) {
            bestSquared = x * x + y * y + z * z;
            best = point;
        }
        float beyond = wanted[axis] - coordinate(point, axis);
        int next = (axis + 1) % 3;
        search(beyond < 0 ? from : middle + 1, beyond < 0 ? middle : to, next);
        if (beyond * beyond < bestSquared) {
            search(beyond < 0 ? middle + 1 : from, beyond < 0 ? to : middle, next);
        }
    }
}
