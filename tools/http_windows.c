/* Requests by WinHTTP, which is part of Windows, so that the command is one file. */
#define WIN32_LEAN_AND_MEAN
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#include <winhttp.h>

#include "failure.h"
#include "http.h"
#include "http_body.h"

enum { LONGEST_URL = 2048 };

struct http_client {
    HINTERNET session, server;
    http_body body;
};

static settle_status explain(settle_error *error) {
    DWORD cause = GetLastError();
    switch (cause) {
    case ERROR_WINHTTP_CANNOT_CONNECT:
    case WSAECONNREFUSED: return FAIL(error, SETTLE_ERROR_IO, "cannot connect to the server");
    case ERROR_WINHTTP_NAME_NOT_RESOLVED: return FAIL(error, SETTLE_ERROR_IO, "there is no such host");
    case ERROR_WINHTTP_TIMEOUT: return FAIL(error, SETTLE_ERROR_IO, "the server took too long");
    case ERROR_WINHTTP_INVALID_URL:
    case ERROR_WINHTTP_UNRECOGNIZED_SCHEME: return FAIL(error, SETTLE_ERROR_IO, "the address is malformed");
    default: return FAIL(error, SETTLE_ERROR_IO, "the connection failed with Windows error %lu", cause);
    }
}

settle_status http_open(http_client **client, settle_error *error) {
    http_client *made = *client = calloc(1, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    /* A proxy that is set up for the web could not reach a game on this machine or its network. */
    made->session = WinHttpOpen(L"settle", WINHTTP_ACCESS_TYPE_NO_PROXY, NULL, NULL, 0);
    const int connect = HTTP_SECONDS_TO_CONNECT * 1000, answer = HTTP_SECONDS_TO_ANSWER * 1000;
    return made->session && WinHttpSetTimeouts(made->session, connect, connect, answer, answer)
               ? SETTLE_OK
               : explain(error);
}

void http_free(http_client *client) {
    if (!client) return;
    if (client->server) WinHttpCloseHandle(client->server);
    if (client->session) WinHttpCloseHandle(client->session);
    free(client->body.bytes);
    free(client);
}

static HINTERNET open_request(http_client *client, const char *method, const char *url) {
    wchar_t verb[16], address[LONGEST_URL], host[LONGEST_URL];
    URL_COMPONENTS parts = {sizeof parts, .lpszHostName = host, .dwHostNameLength = LONGEST_URL,
                            .dwUrlPathLength = 1};
    if (!MultiByteToWideChar(CP_UTF8, 0, method, -1, verb, sizeof verb / sizeof *verb) ||
        !MultiByteToWideChar(CP_UTF8, 0, url, -1, address, LONGEST_URL) ||
        !WinHttpCrackUrl(address, 0, 0, &parts))
        return NULL;
    if (!client->server) client->server = WinHttpConnect(client->session, host, parts.nPort, 0);
    if (!client->server) return NULL;
    return WinHttpOpenRequest(client->server, verb, parts.lpszUrlPath, NULL, NULL, NULL,
                              parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0);
}

static bool read_number(HINTERNET request, DWORD header, DWORD *number) {
    DWORD size = sizeof *number;
    return WinHttpQueryHeaders(request, header | WINHTTP_QUERY_FLAG_NUMBER, NULL, number, &size, NULL);
}

static settle_status read_body(HINTERNET request, http_body *body, settle_error *error) {
    char piece[1 << 16];
    DWORD size, promised;
    do {
        if (!WinHttpReadData(request, piece, sizeof piece, &size)) return explain(error);
        if (!http_body_append(body, piece, size)) return FAIL(error, SETTLE_ERROR_IO, HTTP_TOO_LARGE);
    } while (size);
    if (read_number(request, WINHTTP_QUERY_CONTENT_LENGTH, &promised) && body->size < promised)
        return FAIL(error, SETTLE_ERROR_IO, "the reply was cut short");
    return SETTLE_OK;
}

settle_status http_request(http_client *client, const char *method, const char *url, const char *body,
                           http_reply *reply, settle_error *error) {
    client->body.size = 0;
    HINTERNET request = open_request(client, method, url);
    DWORD size = body ? (DWORD)strlen(body) : 0, code = 0, unwanted = WINHTTP_DISABLE_REDIRECTS;
    bool answered =
        request && WinHttpSetOption(request, WINHTTP_OPTION_DISABLE_FEATURE, &unwanted, sizeof unwanted) &&
        WinHttpSendRequest(request, L"" HTTP_CONTENT_TYPE, (DWORD)-1, (void *)body, size, size, 0) &&
        WinHttpReceiveResponse(request, NULL) && read_number(request, WINHTTP_QUERY_STATUS_CODE, &code);
    settle_status status = answered ? read_body(request, &client->body, error) : explain(error);
    if (request) WinHttpCloseHandle(request);
    *reply = http_body_as_reply(&client->body, (long)code);
    return status;
}
