#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "Application.h"

int main()
{
    srand((unsigned)time(NULL));

    Application* app = new Application();
    int result = 0;
    if (app->Init())
    {
        app->Run();
    }
    else
    {
        printf("Der Ordner Data wurde nicht gefunden!\n");
        system("pause");
        result = 1;
    }
    delete app;
    return result;
}
