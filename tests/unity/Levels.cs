using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

/// <summary>Level geometry as games have it: the floor and the walls are one collider.</summary>
public static class Levels
{
    /// <summary>A corridor along z, 3 m wide. <paramref name="profile"/> lists its floor's points as (z, height).</summary>
    public static void CreateCorridor(params Vector2[] profile)
    {
        float[] xs = { -1.5f, -1.5f, 1.5f, 1.5f };
        CreateGridMesh(4, profile.Length, (x, z) => new Vector3(xs[x], profile[z].y + (x % 3 == 0 ? 3 : 0), profile[z].x));
    }

    /// <summary>The stairs start at z = 2.</summary>
    public static void CreateStairs(int steps, float rise, float tread)
    {
        var flight = Enumerable.Range(0, 2 * steps).Select(i => new Vector2(2 + i / 2 * tread, (i + 1) / 2 * rise));
        CreateCorridor(flight.Prepend(new Vector2(-30, 0)).Append(new Vector2(60, steps * rise)).ToArray());
    }

    /// <summary>The ramp starts at z = 2, and is divided into <paramref name="strips"/> quads.</summary>
    public static void CreateRamp(float degrees, float height, int strips = 1)
    {
        var top = new Vector2(height / Mathf.Tan(degrees * Mathf.Deg2Rad), height);
        var face = Enumerable.Range(0, strips + 1).Select(i => new Vector2(2, 0) + top * i / strips);
        CreateCorridor(face.Prepend(new Vector2(-30, 0)).Append(new Vector2(90, height)).ToArray());
    }

    /// <summary>A V-shaped trench. Its crease passes through the origin, and rises along z.</summary>
    public static void CreateGully(float sideDegrees, float riseDegrees) =>
        CreateGridMesh(3, 2, (x, z) => Quaternion.Euler(-riseDegrees, 0, 0) * new Vector3(3 * x - 3, x == 1 ? 0 : 3 * Mathf.Tan(sideDegrees * Mathf.Deg2Rad), 80 * z - 40));

    /// <summary>Rooms with floors at several heights, joined by vertical faces, steep banks and ramps.</summary>
    public static void CreateDungeon(System.Random rng)
    {
        const int Cells = 11;
        float[] floors = { 0, 0, 0, 0.1f, 0.2f, 0.24f, 0.45f, 0.7f, 3, 3 }, joints = { 0, 0, 0.1f, 0.2f, 1.2f };
        var heights = new float[Cells, Cells];
        for (int cell = 0; cell < Cells * Cells; cell++)
        {
            int x = cell / Cells, z = cell % Cells;
            heights[x, z] = x % (Cells - 1) == 0 || z % (Cells - 1) == 0 ? 9 : floors[rng.Next(floors.Length)];
        }
        heights[Cells / 2, Cells / 2] = 0;

        Func<float[]> edges = () => Enumerable.Range(0, Cells).Select(cell => 2.5f * (cell - Cells / 2) - 0.6f)
            .SelectMany(start => new[] { start, start + 2.5f - joints[rng.Next(joints.Length)] }).ToArray();
        float[] xs = edges(), zs = edges();
        CreateGridMesh(2 * Cells, 2 * Cells, (x, z) => new Vector3(xs[x], heights[x / 2, z / 2], zs[z]));
    }

    /// <summary>Hills and bumps, with many faces past the slope limit, inside a high rim.</summary>
    public static void CreateRoughTerrain(System.Random rng)
    {
        const int Side = 49;
        var terrain = new GameObject().AddComponent<TerrainCollider>();
        terrain.spacing = 0.5f;
        terrain.transform.position = new Vector3(-12, 0, -12);
        terrain.heights = new float[Side, Side];
        for (int cell = 0; cell < Side * Side; cell++)
        {
            int x = cell / Side, z = cell % Side;
            double hills = 1.2 * Math.Sin(0.3 * (x - 24)) * Math.Cos(0.23 * z), bump = 0.45 * rng.NextDouble();
            terrain.heights[x, z] = x % (Side - 1) == 0 || z % (Side - 1) == 0 ? 20 : (float)(1.2 + hills + bump);
        }
    }

    /// <summary>Boxes at random angles, partly below the floor, which form wedges and overhangs.</summary>
    public static void CreateRubble(System.Random rng)
    {
        Func<float, float> randomUpTo = max => max * (float)rng.NextDouble();
        CreateGridMesh(4, 4, (x, z) => new Vector3(x < 2 ? -9 : 9, x % 3 == 0 || z % 3 == 0 ? 9 : 0, z < 2 ? -9 : 9));
        for (int box = 0; box < 40; box++)
            Game.Box(new Vector3(randomUpTo(18) - 9, randomUpTo(0.6f) - 0.5f, randomUpTo(18) - 9), new Vector3(0.3f + randomUpTo(2), 0.3f + randomUpTo(1), 0.3f + randomUpTo(2)), new Vector3(randomUpTo(70), randomUpTo(360), randomUpTo(70)));
    }

    /// <summary>A grid mesh. It faces up if the first index runs along x and the second along z.</summary>
    static void CreateGridMesh(int columns, int rows, Func<int, int, Vector3> corner)
    {
        Vector3[] vertices = Enumerable.Range(0, columns * rows).Select(i => corner(i / rows, i % rows)).ToArray();
        var triangles = new List<int>();
        foreach (int i in Enumerable.Range(0, (columns - 1) * rows).Where(i => i % rows < rows - 1))
        {
            foreach (int[] triangle in new[] { new[] { i, i + 1, i + rows }, new[] { i + rows, i + 1, i + rows + 1 } })
            {
                Vector3 area = Vector3.Cross(vertices[triangle[1]] - vertices[triangle[0]], vertices[triangle[2]] - vertices[triangle[0]]);
                if (area.magnitude > 1e-4f) triangles.AddRange(triangle);
            }
        }
        new GameObject().AddComponent<MeshCollider>().sharedMesh = new Mesh { vertices = vertices, triangles = triangles.ToArray() };
    }
}
